Config = {
    restingPulse = 72,
    pulsePerWound = 0.6,
}
