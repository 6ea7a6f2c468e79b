package pulumi

import "testing"

func TestFlagsBeforeTheSubcommand(t *testing.T) {
	t.Parallel()
	w := newProject(t, thing("db", "tier: gold")).withRules()
	w.Cured("--stack", "dev", "--non-interactive", "preview", "--expect-no-changes").Exits(0).Says("1 cure")

	// The engine takes the path of its event log from the folder that it is sent to.
	w.Dir, w.Env = t.TempDir(), append(w.Env, "PULUMI_DEBUG_COMMANDS=true", "PULUMI_OPTION_CWD="+w.Dir)
	w.Cured("--report", "report.txt", "--", "-s", "dev", "preview", "--event-log", "events").Exits(0).Omits("No report")
}
