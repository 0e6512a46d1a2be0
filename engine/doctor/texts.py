"""The doctor's sentences, for the window and the command alike."""

from engine.doctor.finding import Check, Verdict
from engine.i18n import translate


def checks() -> dict[Check, str]:
    return {
        Check.NETWORK: translate("Doctor", "Network"),
        Check.MULTICAST: translate("Doctor", "Discovery"),
        Check.TABLES: translate("Doctor", "Tables"),
        Check.PORT: translate("Doctor", "Port"),
        Check.PHONES: translate("Doctor", "Phones"),
        Check.FIREWALL: translate("Doctor", "Firewall"),
        Check.HOME: translate("Doctor", "Saving"),
        Check.DISPLAY: translate("Doctor", "Display"),
        Check.SOUND: translate("Doctor", "Sound"),
    }


def verdicts() -> dict[Verdict, str]:
    return {
        Verdict.OK: translate("Doctor", "Fine"),
        Verdict.NOTE: translate("Doctor", "Worth knowing"),
        Verdict.PROBLEM: translate("Doctor", "Problem"),
    }


def facts() -> dict[str, str]:
    return {
        "address": translate("Doctor", "Connected, at {0}."),
        "addresses": translate("Doctor", "Connected to several networks, at {0}."),
        "no_network": translate("Doctor", "This computer is on no network."),
        "no_router": translate(
            "Doctor", "No router gave this computer an address, so it chose {0} itself."
        ),
        "vpn": translate("Doctor", "Connected at {0}, and a VPN seems to be on."),
        "heard": translate(
            "Doctor",
            "This computer hears its own test advert. Only another computer can show that it gets "
            "out.",
        ),
        "unheard": translate(
            "Doctor", "This computer did not hear its own test advert, so lobbies may stay empty."
        ),
        "unusable": translate("Doctor", "Tables cannot be advertised or looked for ({0})."),
        "untested": translate("Doctor", "Not tested, because of the problem above."),
        "answering": translate("Doctor", "Tables that answer: {0}. On other computers: {1}."),
        "only_here": translate("Doctor", "Tables that answer: {0}. None is on another computer."),
        "no_tables": translate(
            "Doctor", "No table was heard. That is normal if nobody is hosting."
        ),
        "silent": translate(
            "Doctor", "Tables that answer: {0}. Advertised, but not answering: {1}."
        ),
        "port_free": translate("Doctor", "Port {0} is free."),
        "port_hosting": translate("Doctor", "Port {0} is in use by the table “{1}”."),
        "port_serving_phones": translate(
            "Doctor", "Port {0} is in use by Tableside’s page for phones."
        ),
        "port_taken": translate("Doctor", "Another program is using port {0}."),
        "port_refused": translate("Doctor", "Port {0} cannot be used ({1})."),
        "no_firewall": translate(
            "Doctor", "None was seen, though only an administrator can see them all."
        ),
        "firewall_on": translate("Doctor", "The {0} firewall is on. Its rules were not read."),
        "windows_firewall": translate(
            "Doctor", "Windows keeps guests out until Tableside is allowed."
        ),
        "public_network": translate(
            "Doctor", "Windows treats a network here as public, and keeps guests out on it."
        ),
        "domain_network": translate(
            "Doctor", "This is an organisation’s network, and Windows keeps guests out on it."
        ),
        "windows_allows": translate("Doctor", "Windows’ firewall lets guests reach {0}."),
        "writable": translate("Doctor", "Settings and games can be saved in {0}."),
        "unwritable": translate("Doctor", "Nothing can be saved in {0} ({1})."),
        "screen": translate("Doctor", "The display works ({0})."),
        "no_screen": translate("Doctor", "There is no display to show a window on."),
        "screen_fails": translate("Doctor", "No window can be opened ({0})."),
        "speaker": translate("Doctor", "Sound goes to “{0}”."),
        "no_speaker": translate("Doctor", "No speaker was found, so the turn bell is silent."),
        "sound_fails": translate(
            "Doctor", "Sound cannot be loaded ({0}), so the turn bell is silent."
        ),
        "no_answer": translate("Doctor", "The test crashed, or did not end."),
    }


def advice() -> dict[str, str]:
    return {
        "connect": translate(
            "Doctor",
            "Join the same Wi-Fi or wired network as the others. Playing against bots needs none.",
        ),
        "reconnect": translate(
            "Doctor",
            "That is fine with a cable between two computers. Otherwise, connect to the network "
            "again.",
        ),
        "leave_vpn": translate(
            "Doctor",
            "If tables are missing, switch the VPN off, or let it allow the local network.",
        ),
        "pick_address": translate(
            "Doctor", "A guest who joins by address needs the one that begins like their own."
        ),
        "allow_mdns": translate(
            "Doctor", "Let UDP port 5353 through this computer’s firewall, and switch off any VPN."
        ),
        "share_avahi": translate(
            "Doctor",
            "If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, "
            "and restart it.",
        ),
        "share_mdns": translate("Doctor", "Close any program that keeps UDP port 5353 to itself."),
        "local_network": translate(
            "Doctor",
            "In System Settings > Privacy & Security > Local Network, switch on Tableside, or the "
            "terminal that starts it.",
        ),
        "by_address": translate(
            "Doctor",
            "Until then, use Join by Address, with the address that the host’s window shows.",
        ),
        "refresh": translate(
            "Doctor", "If a table is missing, press Refresh in the lobby, or use Join by Address."
        ),
        "isolation": translate(
            "Doctor",
            "If the address fails too, check the host’s firewall. A guest or hotel Wi-Fi may keep "
            "computers apart: use another network, or a phone’s hotspot.",
        ),
        "open_port": translate(
            "Doctor", "“{0}” at {1}: its host should let TCP port {2} through their firewall."
        ),
        "other_port": translate(
            "Doctor",
            "A table here takes another port, which guests type after the address and a firewall "
            "may block. To choose it, start Tableside with: tableside host --port NUMBER",
        ),
        "other_phone_port": translate(
            "Doctor", "The page for phones takes another port, which a firewall may block."
        ),
        "run": translate("Doctor", "If guests cannot find or join your table, run: {0}"),
        "allow_ports": translate(
            "Doctor",
            "If guests cannot find or join your table, allow TCP ports {0} and {1}, and UDP port "
            "5353.",
        ),
        "make_private": translate(
            "Doctor", "If you trust the network, make it Private in Settings > Network & internet."
        ),
        "allow_on_windows": translate(
            "Doctor",
            "To host, tick Tableside (or Python) in Windows Security > Firewall & network "
            "protection > Allow an app through firewall.",
        ),
        "ask_administrator": translate(
            "Doctor",
            "Joining needs no change. To host, ask an administrator to allow {0} in the firewall’s "
            "domain profile, or TCP ports {1} and {2} and UDP port 5353.",
        ),
        "allow_on_macos": translate(
            "Doctor",
            "To host, allow Tableside (or Python) in System Settings > Network > Firewall > "
            "Options, and do not block all incoming connections.",
        ),
        "other_home": translate(
            "Doctor",
            "Make room on the disk, correct the folder’s permissions, or set TABLESIDE_HOME to "
            "another folder.",
        ),
        "headless": translate(
            "Doctor",
            "Start Tableside from a desktop. To host without a window, run: tableside serve",
        ),
        "screen_packages": translate(
            "Doctor",
            "Start Tableside from a desktop, with Qt’s X11 libraries installed. The one most "
            "often missing is libxcb-cursor0.",
        ),
        "plug_in": translate(
            "Doctor",
            "Connect a speaker or headphones, and choose them in the system’s sound settings. "
            "Games work without sound.",
        ),
        "sound_packages": translate(
            "Doctor", "Install libpulse0 and libva-drm2. Games work without sound."
        ),
        "reinstall": translate("Doctor", "Install Tableside again."),
    }
