Config = {
    burnPerTick = 0.2,
}
