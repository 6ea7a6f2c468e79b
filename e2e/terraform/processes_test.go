//go:build linux

package terraform

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/trueplan/trueplan/e2e/lab"
)

func (w acme) providerCount() (count int) {
	for _, command := range w.cloud.Processes() {
		if strings.Contains(command, "terraform-provider-") {
			count++
		}
	}
	return count
}

func (w acme) awaitProviders(want int) {
	w.T.Helper()
	lab.Await(w.T, fmt.Sprint(want, " providers"), func() bool { return w.providerCount() == want })
}

func alias(name, region string) string {
	return fmt.Sprintf("provider \"acme\" {\n alias = %q\n region = %s\n}\n", name, region)
}

func TestProvidersEndWhenTheEngineIsDoneWithThem(t *testing.T) {
	t.Parallel()
	for _, engine := range lab.TerraformEngines {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			w := newAcme(t, engine, "")
			var configuration string
			for _, name := range []string{"a", "b", "c"} {
				configuration += alias(name, `"same"`) + thing(name, "provider = acme."+name)
			}
			// The last alias is idle while the provisioner waits, and is needed afterwards.
			w.Write("main.tf", configuration+alias("last", `"${acme_thing.a.name}${acme_thing.b.name}${acme_thing.c.name}"`)+
				thing("before", "provider = acme.last")+pause("middle", "before")+
				thing("after", "provider = acme.last", "depends_on = [terraform_data.middle]")+pause("end", "after"))
			w.cloud.Take("messages")
			wait := w.Start(w.Through(nil, w.Program, "apply", "-auto-approve"))
			for _, step := range []struct {
				pause     string
				providers int
			}{{"middle", 1}, {"end", 0}} {
				lab.Await(t, step.pause, func() bool { _, err := os.Stat(w.Path(step.pause)); return err == nil })
				w.awaitProviders(step.providers)
				lab.Must(t, os.Remove(w.Path(step.pause)))
			}
			wait().Exits(0)
			if got := strings.Count(strings.Join(w.cloud.Take("messages"), "\n"), "ConfigureProvider"); got != 8 {
				t.Errorf("four aliases were configured %d times, want once to plan and once to apply", got)
			}
		})
	}
}

// pause writes a resource that makes a file after a thing, and waits until that is removed.
func pause(name, after string) string {
	return fmt.Sprintf(`resource "terraform_data" %[1]q {
  depends_on = [acme_thing.%[2]s]
  provisioner "local-exec" { command = "touch %[1]s; while [ -e %[1]s ]; do sleep 0.05; done" }
}
`, name, after)
}

const requireAWS = `terraform {
  required_providers {
    aws = { source = "registry.terraform.io/hashicorp/aws" }
  }
}
`

// offlineAWS are the settings with which the provider calls no service as it starts.
const offlineAWS = `
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
`

func TestProviderAsksOnTheTerminal(t *testing.T) {
	t.Parallel()
	w := lab.NewTerraform(t, "tofu")
	w.Write("main.tf", requireAWS+`provider "aws" {
  region  = "us-east-1"
  profile = "asks"`+offlineAWS+`}
data "aws_partition" "this" {}
output "partition" { value = data.aws_partition.this.partition }
`)
	w.Write("config", "[profile asks]\ncredential_process = ./ask.sh\n")
	w.Script("ask.sh", `printf 'Code: ' >/dev/tty; read -r code </dev/tty; echo "$code" >>codes
echo '{"Version": 1, "AccessKeyId": "test", "SecretAccessKey": "test"}'`)
	w.Env = append(w.Env, "AWS_CONFIG_FILE="+w.Path("config"), "AWS_EC2_METADATA_DISABLED=true")
	w.Init()
	terminal := lab.InTerminal(t, w.Through(nil, w.Program, "plan", "-no-color"))
	terminal.Answer("Code: ", "123456\n")
	terminal.Wait().Exits(0).Says(`partition = "aws"`)
	if got := lab.Read(t, w.Path("codes")); got != "123456\n" {
		t.Errorf("the program read %q", got)
	}
}

// BenchmarkMemoryOfSixAliases fails if trueplan takes over 1.2 times the bare engine's peak.
func BenchmarkMemoryOfSixAliases(b *testing.B) {
	w := acme{Terraform: lab.NewTerraform(b, "tofu").WithAWS(lab.StartMoto(b))}
	w.cloud = lab.NewCloud(w.Workspace) // it marks the processes
	configuration := requireAWS + `variable "round" {}` + "\n"
	for _, region := range []string{"us-east-1", "us-east-2", "us-west-1", "us-west-2", "eu-west-1", "eu-west-2"} {
		configuration += fmt.Sprintf(`provider "aws" {
  alias  = %[1]q
  region = %[1]q%[2]s}
resource "aws_sns_topic" %[1]q {
  provider = aws.%[1]s
  name     = "topic-${var.round}"
}
`, region, offlineAWS)
	}
	w.Write("main.tf", configuration)
	w.Init()
	w.Apply("-var=round=0")
	round := 0
	for _, command := range [][]string{{"plan"}, {"apply", "-auto-approve"}} {
		b.Run(command[0], func(b *testing.B) {
			next := func() []string { round++; return append(command, fmt.Sprint("-var=round=", round)) }
			var bare, cured memory
			for b.Loop() {
				bare = bare.max(w.peakMemory(func() { w.Bare(next()...).Exits(0) }))
				cured = cured.max(w.peakMemory(func() { w.Cured(next()...).Exits(0) }))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(bare.proportional, "MB-bare")
			b.ReportMetric(cured.proportional, "MB-trueplan")
			b.ReportMetric(cured.proportional/bare.proportional, "ratio")
			b.ReportMetric(cured.resident/bare.resident, "ratio-of-RSS")
			if cured.proportional > 1.2*bare.proportional {
				b.Errorf("the peak is %+v, and %+v bare", cured, bare)
			}
		})
	}
}

// memory is that of several processes, in MB. A page that they share counts once
// in the proportional size, and for each of them in the resident size.
type memory struct{ proportional, resident float64 }

func (m memory) max(other memory) memory {
	return memory{max(m.proportional, other.proportional), max(m.resident, other.resident)}
}

func (w acme) peakMemory(run func()) memory {
	finished, found := make(chan struct{}), make(chan memory, 1)
	go func() {
		var peak memory
		for {
			select {
			case <-finished:
				found <- peak
				return
			case <-time.After(50 * time.Millisecond):
				peak = peak.max(w.memoryNow())
			}
		}
	}()
	func() {
		defer close(finished)
		run()
	}()
	return <-found
}

var sizes = regexp.MustCompile(`Rss: +(\d+) kB\nPss: +(\d+) kB`)

func (w acme) memoryNow() (total memory) {
	for pid := range w.cloud.Processes() {
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid)) // it may have ended
		if found := sizes.FindStringSubmatch(string(text)); found != nil {
			resident, _ := strconv.ParseFloat(found[1], 64)
			proportional, _ := strconv.ParseFloat(found[2], 64)
			total = memory{total.proportional + proportional/1024, total.resident + resident/1024}
		}
	}
	return total
}
