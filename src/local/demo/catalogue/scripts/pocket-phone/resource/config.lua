Config = {
    command = 'phone',
    inboxSize = 30,
}
