fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'police-terminal'
description 'Police Terminal (demo content)'
version '2.0.6'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'
server_scripts { '@oxmysql/lib/MySQL.lua', 'server.lua' }

dependencies { 'qb-core', 'oxmysql', 'ox_lib' }
