Config = {
    command = 'bank',
    statementRows = 25,
}
