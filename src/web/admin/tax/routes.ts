export const taxRoutes = [] as const;
