fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'advanced-garage'
description 'Advanced Garage (demo content)'
version '2.4.1'

shared_scripts { '@ox_lib/init.lua', 'config.lua' }
client_script 'client.lua'
server_scripts { '@oxmysql/lib/MySQL.lua', 'server.lua' }

dependencies { 'qb-core', 'oxmysql', 'ox_lib' }
