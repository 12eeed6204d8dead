"""What CircuitPython does around the firmware: resets, safe mode, boot.py, code.py and sleep."""

from collections.abc import Callable

from ronda.simulator.blinka import graphics
from ronda.simulator.boards import ESP32S3
from ronda.simulator.clock import MS, NEVER
from ronda.simulator.interpreter import Interpreter
from ronda.simulator.machine import Machine
from ronda.simulator.modules import alarm
from ronda.simulator.modules.traceback import print_exception
from ronda.simulator.modules.watchdog import WatchDogMode, WatchDogTimer
from ronda.simulator.signals import DeepSleepRequest, EndlessLoop, ReloadException, Reset

CRYSTAL_START_MS = 2
# After these, an ESP32-S3 takes its boot button as a request for the Bluetooth file service.
BLUETOOTH_STARTS = ("POWER_ON", "SOFTWARE", "DEEP_SLEEP_ALARM")


class Supervisor:
    def __init__(self, machine: Machine, after_code: Callable[[], None]) -> None:
        self.interpreter: Interpreter | None = None  # The one that is running code.py.
        self.idle = False  # No firmware is running: asleep, hung, finished or in safe mode.
        self.boots = 0
        self._machine = machine
        self._after_code = after_code
        self._wake_alarm: alarm.Alarm | None = None

    def live(self) -> None:
        """Run on the firmware's thread until the simulator closes."""
        self._machine.adopt_thread()
        reason = "POWER_ON"
        while True:
            try:
                self._boot(reason)
            except Reset as reset:
                reason = reset.reason

    def wait(self, woken: Callable[[], bool] = lambda: False, duration: int = NEVER) -> None:
        self.idle = True
        try:
            self._machine.clock.sleep(duration, woken)
        finally:
            self.idle = False

    def _boot(self, reason: str) -> None:
        machine = self._machine
        self.boots += 1
        machine.clock.stopped_by = None
        machine.reset(reason)
        machine.set_awake(True)
        state = machine.state
        state.watchdog = WatchDogTimer()
        state.wake_alarm = self._wake_alarm if reason == "DEEP_SLEEP_ALARM" else None
        state.safe_mode = self._safe_mode(reason)
        state.ble_workflow = self._is_boot_button_down() and reason in BLUETOOTH_STARTS
        self._start_display()
        if state.safe_mode != "NONE":
            machine.serial.append("Running in safe mode! Not running saved code.\n")
            if state.safe_mode != "USER" and isinstance(self._run("safemode.py"), DeepSleepRequest):
                self._deep_sleep()  # On USB the sleep is pretended, and ends in safe mode.
            self.wait()
        self._run("boot.py")
        while True:
            self._run_code()

    def _start_display(self) -> None:
        if self._machine.board.display == "built_in":
            self._machine.state.board_display = graphics.start_tft(self._machine)

    def _safe_mode(self, reason: str) -> str:
        machine = self._machine
        asked, machine.next_safe_mode = machine.next_safe_mode, "NONE"
        if machine.board.chip is ESP32S3:
            if reason == "BROWNOUT":
                return reason
            if self._is_boot_button_down() and reason in ("POWER_ON", "SOFTWARE"):
                return "USER"
        return asked

    def _is_boot_button_down(self) -> bool:
        board = self._machine.board
        return board.chip is ESP32S3 and not self._machine.pins.level(board.pins["BOOT0"])

    def _run_code(self) -> None:
        ending = self._run("code.py")
        if isinstance(ending, DeepSleepRequest):
            self._deep_sleep()
        elif isinstance(ending, ReloadException):
            self._machine.state.run_reason = "SUPERVISOR_RELOAD"
            self._machine.state.wake_alarm = None
        else:
            self.wait()

    def _run(self, filename: str) -> BaseException | None:
        """Run one file in a fresh interpreter, and return the exception that ended it."""
        machine = self._machine
        machine.remount()
        machine.eeprom.finish()
        machine.state.runs += 1
        machine.set_awake(True)
        interpreter = Interpreter(machine)
        self.interpreter = interpreter if filename == "code.py" else None
        ending: BaseException | None = None
        try:
            try:
                interpreter.run(filename)
            except EndlessLoop:
                machine.clock.stopped_by = None
                machine.errors.append(f"EndlessLoop: {filename} stopped letting time pass")
                self.wait()
        except (DeepSleepRequest, ReloadException, SystemExit) as request:
            ending = request
        except Exception as error:
            ending = error
            print_exception(error)
        finally:
            self.interpreter = None
            if filename == "code.py":
                self._after_code()
        machine.clock.check_running()
        self._clean_up(ending)
        return ending

    def _clean_up(self, ending: BaseException | None) -> None:
        state = self._machine.state
        state.scanners.clear()
        if not state.display_buses:
            state.board_i2c = None
        self._machine.pins.release_all()
        self._machine.network.shut_down()
        # Any exception but a reload leaves a resetting watchdog armed, deep sleep's included.
        survives = ending is not None and not isinstance(ending, ReloadException)
        if not (survives and state.watchdog.mode is WatchDogMode.RESET):
            state.watchdog.deinit()

    def _deep_sleep(self) -> None:
        machine = self._machine
        state = machine.state
        alarms = state.sleep_alarms
        graphics.release_displays()
        machine.set_awake(False)
        if machine.usb:
            # With a computer attached the board only pretends, so that the drive stays mounted.
            self._await_alarm(alarms, lambda: not machine.usb)
            if machine.usb:
                state.wake_alarm = self._wake_alarm
                self._start_display()
                return
        state.watchdog.deinit()
        machine.drop_pins()
        self._await_alarm(alarms, lambda: False)
        if machine.board.chip is not ESP32S3:
            # An RP2040 looks for what woke it only once its crystal has started.
            self.wait(duration=CRYSTAL_START_MS * MS)
            self._wake_alarm = alarm.ringing(alarms)
        raise Reset("DEEP_SLEEP_ALARM")

    def _await_alarm(self, alarms: tuple[alarm.Alarm, ...], given_up: Callable[[], bool]) -> None:
        self.wait(lambda: given_up() or alarm.ringing(alarms) is not None, alarm.time_left(alarms))
        self._wake_alarm = alarm.ringing(alarms)
