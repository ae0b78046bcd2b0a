Config = {
    command = 'garage',
    title = 'Harbour Street Garage',
}
