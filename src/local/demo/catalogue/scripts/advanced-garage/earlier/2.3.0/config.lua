Config = {
    command = 'garage',
}
