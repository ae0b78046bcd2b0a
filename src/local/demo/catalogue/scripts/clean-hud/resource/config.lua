Config = {
    unit = 'mph',
    refreshMs = 100,
}
