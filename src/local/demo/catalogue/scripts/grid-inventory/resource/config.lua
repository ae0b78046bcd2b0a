Config = {
    command = 'inventory',
    title = 'Backpack',
}
