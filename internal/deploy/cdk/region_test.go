package cdk

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/trueplan/trueplan/internal/deploy"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestTakesTheProfileAndRegionAsTheCDKDoes(t *testing.T) {
	app := t.TempDir()
	writeFile(t, filepath.Join(app, "cdk.json"), `{"profile": "shop"}`)
	for name, text := range map[string]string{
		"CDK_PROFILE": "", "CDK_REGION": "", "AWS_REGION": "", "AMAZON_REGION": "eu-west-1", "AWS_DEFAULT_REGION": "eu-west-2",
	} {
		t.Setenv(name, text)
	}
	assembly := filepath.Join(app, "cdk.out")
	if got := AccessFor(assembly, deploy.Access{}); got.Profile != "shop" || got.Region != "eu-west-1" {
		t.Errorf("with no flags, got %s in %s", got.Profile, got.Region)
	}
	if got := AccessFor(assembly, deploy.Access{Profile: "a", Region: "b"}); got.Profile != "a" || got.Region != "b" {
		t.Errorf("with flags, got %s in %s", got.Profile, got.Region)
	}
}

func TestOnlyAnInstanceIsAskedForItsRegion(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("every machine is asked there")
	}
	metadata := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("X-Aws-Ec2-Metadata-Token-Ttl-Seconds", "60")
		_, _ = io.WriteString(w, `{"region": "ap-south-1"}`)
	}))
	defer metadata.Close()
	t.Setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", metadata.URL)

	instance := t.TempDir()
	writeFile(t, filepath.Join(instance, "sys/devices/virtual/dmi/id/board_asset_tag"), "i-0123\n")
	for _, c := range []struct{ root, disabled, want string }{
		{instance, "", "ap-south-1"}, {instance, "true", "us-east-1"}, {t.TempDir(), "", "us-east-1"},
	} {
		t.Setenv("AWS_EC2_METADATA_DISABLED", c.disabled)
		if got := regionOfMachine(t.Context(), c.root); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
