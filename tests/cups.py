"""A real CUPS server of the tests' own: a private socket, folder and configuration."""

import os
import subprocess
import time
from pathlib import Path

CUPSD, LPADMIN = "/usr/sbin/cupsd", "/usr/sbin/lpadmin"

SERVER = """
Listen {folder}/socket
Browsing Off
WebInterface No
PreserveJobFiles Yes
DirtyCleanInterval 0
<Policy default>
  JobPrivateValues none
  <Limit All>
    Order deny,allow
  </Limit>
</Policy>
"""
FILES = """
FileDevice Yes
ServerRoot {folder}
StateDir {folder}/state
CacheDir {folder}/cache
RequestRoot {folder}/spool
TempDir {folder}/temp
Printcap {folder}/printcap
ErrorLog {folder}/errors
AccessLog {folder}/accesses
PageLog {folder}/pages
"""
# A printer that takes PDF, and whose defaults are not what the kit wants.
DRIVER = """*PPD-Adobe: "4.3"
*FormatVersion: "4.3"
*LanguageVersion: English
*LanguageEncoding: ISOLatin1
*Manufacturer: "Test"
*ModelName: "Test"
*NickName: "Test"
*ColorDevice: False
*DefaultResolution: 600dpi
*cupsManualCopies: True
*cupsFilter2: "application/vnd.cups-pdf application/pdf 0 -"
*OpenUI *PageSize: PickOne
*DefaultPageSize: Letter
*PageSize Letter: "<</PageSize[612 792]>>setpagedevice"
*PageSize A4: "<</PageSize[595 842]>>setpagedevice"
*CloseUI: *PageSize
*DefaultImageableArea: Letter
*ImageableArea Letter: "18 36 594 756"
*ImageableArea A4: "18 36 577 806"
*DefaultPaperDimension: Letter
*PaperDimension Letter: "612 792"
*PaperDimension A4: "595 842"
"""
DUPLEX = """*OpenUI *Duplex: PickOne
*DefaultDuplex: DuplexTumble
*Duplex None: "<</Duplex false>>setpagedevice"
*Duplex DuplexNoTumble: "<</Duplex true/Tumble false>>setpagedevice"
*Duplex DuplexTumble: "<</Duplex true/Tumble true>>setpagedevice"
*CloseUI: *Duplex
"""


class Cups:
    """Its printers write what they would print into a file."""

    def __init__(self, folder: Path):
        self.folder, self.socket = folder, str(folder / "socket")
        folder.chmod(0o755)  # started by root, CUPS runs its filters as another user
        for name in ("state", "cache", "spool", "temp"):
            (folder / name).mkdir()
        (folder / "cupsd.conf").write_text(SERVER.format(folder=folder))
        (folder / "cups-files.conf").write_text(FILES.format(folder=folder))
        self.process = subprocess.Popen(
            [CUPSD, "-f", "-c", folder / "cupsd.conf", "-s", folder / "cups-files.conf"]
        )
        wait_until(lambda: Path(self.socket).exists() or self.process.poll() is not None)
        assert self.process.poll() is None

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def run(self, *command):
        environment = os.environ | {"CUPS_SERVER": self.socket}
        return subprocess.run(command, env=environment, check=True, capture_output=True).stdout

    def add_printer(self, name, *, duplex=True):
        driver = self.folder / f"{name}.driver"
        driver.write_text(DRIVER + DUPLEX * duplex)
        self.run(LPADMIN, "-p", name, "-E", "-v", f"file://{self.folder}/{name}.out", "-P", driver)

    def waiting(self):
        return self.run("lpstat", "-o").splitlines()

    def received(self):
        """Each job's document, as it reached the server."""
        return [path.read_bytes() for path in sorted(self.folder.glob("spool/d*"))]

    def ticket(self):
        """The last job's settings, in IPP's own encoding."""
        return max(self.folder.glob("spool/c?????")).read_bytes()

    def printed(self, name):
        """The PDF that came out of the printer's filters, once its queue is empty."""
        wait_until(lambda: not self.waiting())
        return (self.folder / f"{name}.out").read_bytes()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
