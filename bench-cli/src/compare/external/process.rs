//! Running a shell command once, within a time and a size of output.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::tempfile;

/// How often a running command's time and output are looked at. Its end is noticed at once.
const WATCH: Duration = Duration::from_millis(20);

/// The process ids of the commands that are running.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// How a command ended.
pub(super) enum End {
    Exited(Run),
    OutOfTime,
    TooMuchOutput,
}

pub(super) struct Run {
    pub(super) status: ExitStatus,
    pub(super) time: Duration,
    pub(super) output: String,
    pub(super) errors: String,
}

/// Runs `command` on `input`. Files stand in for pipes, so nothing of ours has to run while it is timed.
pub(super) fn run(command: &str, input: &[u8], most_time: Duration, most_bytes: u64) -> io::Result<End> {
    let (mut stdin, stdout, stderr) = (tempfile()?, tempfile()?, tempfile()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    let mut shell = system::shell(command);
    shell.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let is_flooded = || [&stdout, &stderr].iter().any(|file| file.metadata().is_ok_and(|file| file.len() > most_bytes));

    let start = Instant::now();
    let mut child = spawn(&mut shell)?;
    let id = child.id();
    let (sender, exit) = mpsc::channel();
    thread::spawn(move || sender.send((child.wait(), start.elapsed())));
    let end = loop {
        match exit.recv_timeout(WATCH) {
            Ok(exit) => break Ok(exit),
            Err(_) if is_flooded() => break Err(End::TooMuchOutput),
            Err(_) if start.elapsed() >= most_time => break Err(End::OutOfTime),
            Err(_) => {}
        }
    };
    if end.is_err() {
        system::kill_tree(id);
        _ = exit.recv();
    }
    running().retain(|&other| other != id);
    Ok(match end {
        Err(end) => end,
        Ok(_) if is_flooded() => End::TooMuchOutput,
        Ok((status, time)) => End::Exited(Run { status: status?, time, output: text(stdout)?, errors: text(stderr)? }),
    })
}

/// Ends every running command, and then this process. A command is out of reach of the terminal's Ctrl-C.
pub(crate) fn kill_all_and_exit(status: i32) -> ! {
    let running = running();
    running.iter().copied().for_each(system::kill_tree);
    std::process::exit(status)
}

fn spawn(command: &mut Command) -> io::Result<std::process::Child> {
    let mut running = running();
    command.spawn().inspect(|child| running.push(child.id()))
}

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn text(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process_group};

    /// The command leads a process group, so that whatever it starts can be ended with it.
    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]).process_group(0);
        shell
    }

    pub fn kill_tree(id: u32) {
        // It fails only if the group has just ended by itself.
        _ = Pid::from_raw(id.cast_signed()).map(|group| kill_process_group(group, Signal::KILL));
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;
    use std::process::Command;

    pub fn shell(command: &str) -> Command {
        let mut shell = Command::new("cmd");
        shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        shell
    }

    pub fn kill_tree(id: u32) {
        _ = Command::new("taskkill").args(["/T", "/F", "/PID", &id.to_string()]).output();
    }
}
