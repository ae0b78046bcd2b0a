Config = {
    command = 'freight',
    payPerMile = 180,
    contracts = {
        { cargo = 'Timber', miles = 7, destination = vec2(-560.0, 5350.0) },
        { cargo = 'Glass panels', miles = 4, destination = vec2(2680.0, 3500.0) },
    },
}
