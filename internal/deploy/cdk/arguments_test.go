package cdk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trueplan/trueplan/internal/process"
	"github.com/trueplan/trueplan/internal/run"
)

func TestReadsACommandLineAsTheCDKDoes(t *testing.T) {
	for line, want := range map[string]string{
		"cdk --profile deploy diff A -e B":                     "[] diff [A B] profile=deploy exclusively=true",
		"cdk deploy -c a=b A --requireApproval=never -vv":      "[] deploy [A] context=a=b require-approval=never verbose=true",
		"cdk deploy --force false A --no-rollback -R":          "[] deploy [A] force=false rollback=false rollback=false",
		"cdk deploy --parameters A:B=c --parameters D=e --all": "[] deploy [] parameters=A:B=c parameters=D=e all=true",
		"npx --yes aws-cdk@2 deploy --ci":                      "[--yes aws-cdk@2] deploy [] ci=true",
		"/bin/npx cdk ls":                                      "[cdk] ls []",
		"npx -q -p aws-cdk@2 cdk deploy":                       "[-q -p aws-cdk@2 cdk] deploy []",
		"npx --package=aws-cdk -- cdk diff":                    "[--package=aws-cdk -- cdk] diff []",
		"npx serverless deploy":                                "refused",
		"npx --package cdk other":                              "refused",
		"npx":                                                  "refused",
	} {
		words := strings.Fields(line)
		in, err := parse(words[0], words[1:])
		got := fmt.Sprint(in.launcher, " ", in.command, " ", in.patterns)
		for _, o := range in.options {
			got += " " + o.name + "=" + o.value
		}
		if err != nil {
			got = "refused"
		}
		if got != want || in.unknown != "" {
			t.Errorf("%s:\nwant %s\ngot  %s, unknown %q", line, want, got, in.unknown)
		}
	}
}

func TestStandsAsideWhereItCannotBeSure(t *testing.T) {
	for line, want := range map[string]string{
		"deploy --hotswap":               "no change set",
		"watch":                          "no change set",
		"deploy -m direct":               "no change set",
		"deploy --no-hotswap":            "",
		"deploy -m execute-change-set A": "prepared before",
		"deploy --novel=secret A":        "option --novel.",
		"deploy --profile":               "option --profile.",
		"diff --method template":         "",
		"diff --template old.json":       "compares with a file",
	} {
		in, _ := parse("cdk", strings.Fields(line))
		if got := (&session{Run: &run.Run{}, invocation: in}).whyUnproxied(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: want %q, got %q", line, want, got)
		}
	}
}

// What is not sure to be harmless must reach the gate, also from behind a shim.
func TestTellsWhichCommandsMayWrite(t *testing.T) {
	for want, lines := range map[run.Intent][]string{
		run.PlansNothing: {"", "--version", "synth --validation", "ls --long", "--profile destroy ls", "destroy --help", "deploy -h"},
		run.Plans:        {"diff A"},
		run.Applies:      {"deploy", "destroy -f", "watch", "deploy --no-help", "deploy --version false", "destroy -- --help"},
		run.Writes: {
			"bootstrap", "import", "rollback", "gc", "refactor", "orphan A", "publish-assets", "migrate", "novel",
			"--novel synth destroy",
		},
	} {
		for _, line := range lines {
			if got := TargetOf(process.Command{Program: "cdk", Args: strings.Fields(line)}, "/").Intent; got != want {
				t.Errorf("cdk %s: want intent %d, got %d", line, want, got)
			}
		}
	}
}

// No word may be lost, since each may say where or how to deploy.
func FuzzArguments(f *testing.F) {
	f.Add("deploy A --force true -c a=b --no-ci --x=1 -")
	f.Fuzz(func(t *testing.T, line string) {
		args := strings.Fields(line)
		in, _ := parse("cdk", args)
		kept := slices.Concat(strings.Fields(in.command), in.patterns, in.words(func(string) bool { return true }))
		if !slices.Equal(slices.Sorted(slices.Values(kept)), slices.Sorted(slices.Values(args))) {
			t.Errorf("%q became %q", args, kept)
		}
	})
}
