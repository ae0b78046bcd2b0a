Config = {
    command = 'bank',
}
