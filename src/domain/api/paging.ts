import * as z from 'zod/mini';

const MAX_PAGE_SIZE = 100;

/** A query parameter that a form may send empty, which means the same as leaving it out. */
export function filter<Schema extends z.ZodMiniType<string, string>>(
  schema: Schema,
  message: string,
): z.ZodMiniOptional<z.ZodMiniUnion<readonly [Schema, z.ZodMiniLiteral<''>]>> {
  return z.optional(z.union([schema, z.literal('')], message));
}

export const pageQuery = {
  page: z.optional(z.string().check(z.regex(/^[1-9]\d{0,6}$/, 'page must be a number from 1'))),
  limit: z.optional(
    z.string().check(z.regex(/^([1-9]\d?|100)$/, `limit must be from 1 to ${MAX_PAGE_SIZE}`)),
  ),
};

export const pagination = z.object({
  total: z.int(),
  page: z.int(),
  limit: z.int(),
  totalPages: z.int(),
});

export type Pagination = z.output<typeof pagination>;

export interface Page {
  page: number;
  limit: number;
  offset: number;
}

export function pageOf(query: { page?: string | undefined; limit?: string | undefined }): Page {
  const page = Number(query.page ?? 1);
  const limit = Number(query.limit ?? 10);
  return { page, limit, offset: (page - 1) * limit };
}

export function paginate({ page, limit }: Page, total: number): Pagination {
  return { total, page, limit, totalPages: Math.ceil(total / limit) };
}
