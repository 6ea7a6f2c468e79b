package pulumi

import (
	"fmt"
	"os"
	"os/user"
	"path/filepath"

	"github.com/trueplan/trueplan/internal/process"
)

const (
	homeVariable = "PULUMI_HOME"
	// pluginsFolder is where a home keeps its plugins, each in a folder such as resource-aws-v6.0.2.
	pluginsFolder = "plugins"
	// programPrefix begins the name of a provider's program.
	programPrefix = "pulumi-resource-"
	// usedSuffix ends the name of the file by which the engine marks each plugin that it starts.
	usedSuffix = ".lastused"
	// partialSuffix ends the name of the file that marks a plugin that is being installed.
	partialSuffix = ".partial"
)

// findHome returns the user's own Pulumi home, and makes it if it is new.
func findHome(env process.Env) (string, error) {
	home := env.Get(homeVariable)
	if outer, err := exchangeIn(home).settings(); err == nil { // this run is inside another
		return outer.Home, nil
	}

	if home == "" {
		own, err := userHome()
		if err != nil {
			return "", fmt.Errorf("the home folder is not known; set %s", homeVariable)
		}
		home = filepath.Join(own, ".pulumi")
	}
	if err := os.MkdirAll(home, 0o700); err != nil {
		return "", err
	}
	return filepath.Abs(home)
}

// userHome asks the user database first, as Pulumi does.
func userHome() (string, error) {
	if current, err := user.Current(); err == nil && current.HomeDir != "" {
		return current.HomeDir, nil
	}
	return os.UserHomeDir()
}
