"""A real sound server, and what it hears."""

import subprocess
from array import array

from tests.support.lan import eventually

RATE = 44_100
WINDOW = RATE // 50


class Speaker:
    """PulseAudio with a sink that goes nowhere but into a file."""

    def __init__(self, lan, host):
        socket = f"/run/pulse-{lan.folder.name[-20:]}-{host}"
        self.env = {
            "PULSE_SERVER": f"unix:{socket}",
            "HOME": str(lan.folder),
            "PULSE_RUNTIME_PATH": f"{socket}.d",
        }
        modules = (
            "-L",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            "-L",
            "module-null-sink",
        )
        flags = "-n", "--exit-idle-time=-1", "--disable-shm", "--log-level=error"
        lan.start(host, "pulseaudio", *flags, *modules, env=self.env, stderr=subprocess.DEVNULL)
        eventually(lambda: lan.run(host, "pactl", "info", env=self.env).returncode == 0)
        self._path = lan.folder / f"heard{host}.raw"
        with self._path.open("wb") as file:
            shape = f"--rate={RATE}", "--channels=1", "--format=s16le", "--latency-msec=20"
            lan.start(host, "parec", "-d", "null.monitor", *shape, env=self.env, stdout=file)
        self.listen(0.1)

    def samples(self):
        data = self._path.read_bytes()
        return array("h", data[: len(data) // 2 * 2])

    def listen(self, seconds):
        wanted = len(self.samples()) + seconds * RATE
        eventually(lambda: len(self.samples()) >= wanted)

    def sounds(self):
        """The recorded sounds, split wherever there is half a second of silence."""
        samples, found, last = self.samples(), [], None
        for at in range(0, len(samples) - WINDOW, WINDOW):
            if max(samples[at : at + WINDOW]) > 20:
                if last is None or at - last > RATE // 2:
                    found.append(array("h"))
                found[-1] += samples[at : at + WINDOW]
                last = at
        return found
