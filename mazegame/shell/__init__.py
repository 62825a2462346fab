"""The program around the screens: settings, window, keys, the loop and the kiosk."""
