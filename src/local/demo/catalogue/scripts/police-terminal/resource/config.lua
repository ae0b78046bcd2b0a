Config = {
    command = 'mdt',
    job = 'police',
}
