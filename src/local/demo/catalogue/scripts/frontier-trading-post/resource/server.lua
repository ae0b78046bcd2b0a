local surplus = {}

exports('recordSale', function(item, quantity)
    surplus[item] = (surplus[item] or 0) + quantity
end)

RegisterNetEvent('frontier-trading-post:quote', function()
    for item, base in pairs(Config.basePrices) do
        local price = base * (1 - Config.priceStep) ^ (surplus[item] or 0)
        TriggerClientEvent('frontier-trading-post:price', source, item, price)
    end
end)
