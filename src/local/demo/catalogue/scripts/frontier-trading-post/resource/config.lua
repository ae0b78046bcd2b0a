Config = {
    basePrices = { coffee = 0.75, lantern = 4.50, deer_pelt = 2.20 },
    priceStep = 0.03,
}
