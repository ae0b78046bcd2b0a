fx_version 'cerulean'
game 'gta5'
lua54 'yes'

name 'clean-hud'
description 'Clean HUD (demo content)'
version '1.5.0'

shared_script 'config.lua'
client_script 'client.lua'

ui_page 'ui/index.html'
files { 'ui/index.html' }
