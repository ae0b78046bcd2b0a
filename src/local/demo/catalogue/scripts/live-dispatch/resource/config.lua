Config = {
    jobs = { police = true, ambulance = true },
    blipSeconds = 90,
}
