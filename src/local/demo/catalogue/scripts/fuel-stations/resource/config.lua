Config = {
    burnPerTick = 0.12,
    tickMs = 5000,
}
