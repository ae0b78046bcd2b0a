Config = {
    species = { 'mackerel', 'sea_bass', 'yellowfin' },
    cooldownSeconds = 20,
}
