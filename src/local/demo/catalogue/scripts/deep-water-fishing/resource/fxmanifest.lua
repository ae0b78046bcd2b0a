fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'deep-water-fishing'
description 'Deep Water Fishing (demo content)'
version '1.0.2'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'
server_script 'server.lua'

dependencies { 'es_extended', 'ox_lib' }
