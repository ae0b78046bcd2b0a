exports('createCall', function(title, coords)
    for id, player in pairs(exports.qbx_core:GetQBPlayers()) do
        local job = player.PlayerData.job
        if job.onduty and Config.jobs[job.name] then
            TriggerClientEvent('live-dispatch:call', id, title, coords)
        end
    end
end)
