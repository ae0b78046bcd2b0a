fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'grid-inventory'
description 'Grid Inventory (demo content)'
version '4.0.3'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'
server_scripts { '@oxmysql/lib/MySQL.lua', 'server.lua' }

dependencies { 'qb-core', 'oxmysql', 'ox_lib' }
