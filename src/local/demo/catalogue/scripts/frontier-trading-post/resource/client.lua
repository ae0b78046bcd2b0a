RegisterCommand('prices', function()
    TriggerServerEvent('frontier-trading-post:quote')
end, false)

RegisterNetEvent('frontier-trading-post:price', function(item, price)
    TriggerEvent('vorp:TipRight', ('%s: $%.2f'):format(item, price), 4000)
end)
