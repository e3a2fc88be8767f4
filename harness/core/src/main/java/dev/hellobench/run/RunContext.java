package dev.hellobench.run;

import dev.hellobench.host.process.ChildProcesses;
import dev.hellobench.measure.IdleWait;
import dev.hellobench.measure.TrialResult;
import dev.hellobench.run.store.RunFolder;
import java.util.function.Consumer;

/**
 * What all passes of a run share.
 *
 * @param stored is told of each result once it is on disk
 */
record RunContext(
    RunSetup setup,
    RunFolder folder,
    ChildProcesses children,
    IdleWait idleWait,
    ProgressDisplay display,
    Consumer<TrialResult> stored) {}
