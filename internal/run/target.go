package run

// Intent is how far a command of an engine goes.
type Intent uint8

// The intents.
const (
	PlansNothing Intent = iota // such as init, output or version
	Plans                      // shows changes, and makes none
	Applies                    // may make changes
	Writes                     // makes changes that it has no plan of, such as cdk bootstrap
)

// Target is what a command of an engine is about, as far as that is known before it runs.
type Target struct {
	Intent Intent
	// Folder is where the engine works. It is absolute.
	Folder string
	// Workspace is Terraform's, or "" for the default one.
	Workspace string
	// NamesStacks is set if the engine has names of its own for the stacks of a folder.
	NamesStacks bool
	// Selection has those of them that the command names.
	Selection string
	// Project is the engine's name for the folder, or "".
	Project string
}
