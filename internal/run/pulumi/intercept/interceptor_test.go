package intercept

import (
	"bytes"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/trueplan/trueplan/internal/cure"
	"github.com/trueplan/trueplan/internal/run/relay"
)

func TestPreviewsWhereTheEngineWould(t *testing.T) {
	for name, c := range map[string]struct{ shakesHands, saysSo, isDisabled, want bool }{
		"it says so":        {saysSo: true, want: true},
		"it does not":       {},
		"after a handshake": {shakesHands: true, want: true},
		"switched off":      {shakesHands: true, saysSo: true, isDisabled: true},
	} {
		in := &Interceptor{Options: Options{SkipsPreviews: c.isDisabled}}
		_, _ = in.handshake(t.Context(), nil, func(relay.Message) (relay.Message, error) {
			if c.shakesHands {
				return nil, nil
			}
			return nil, status.Error(codes.Unimplemented, "")
		})
		_, err := in.configure(t.Context(), nil, func(relay.Message) (relay.Message, error) {
			return relay.Encode(&pulumirpc.ConfigureResponse{SupportsPreview: c.saysSo}), nil
		})
		must(t, err)
		if got := in.canPreview.Load(); got != c.want {
			t.Errorf("%s: previews: %t", name, got)
		}
	}
}

func TestTheProviderIsToldItsRealFolder(t *testing.T) {
	in := New(cure.Curer{}, Options{PluginFolder: "real"}, nil)
	request := &pulumirpc.ProviderHandshakeRequest{RootDirectory: new("overlay"), ProgramDirectory: new("overlay")}
	_, err := in.handshake(t.Context(), relay.Encode(request), func(sent relay.Message) (relay.Message, error) {
		decode(sent, request)
		return nil, nil
	})
	must(t, err)
	if request.GetRootDirectory() != "real" || request.GetProgramDirectory() != "real" {
		t.Errorf("the provider was sent %v", request)
	}
}

func TestTheVersionIsThePluginsOrThePackages(t *testing.T) {
	in := New(cure.Curer{}, Options{PluginFolder: "plugins/resource-acme-vault-v1.2.3-alpha"}, nil)
	if got := *in.version.Load(); got != "1.2.3-alpha" {
		t.Errorf("the plugin's version is %q", got)
	}

	_, err := in.parameterize(t.Context(), nil, func(relay.Message) (relay.Message, error) {
		return relay.Encode(&pulumirpc.ParameterizeResponse{Version: "v4.5.6"}), nil
	})
	must(t, err)
	if got := *in.version.Load(); got != "4.5.6" {
		t.Errorf("the package's version is %q", got)
	}
}

func TestWhatIsNotUnderstoodIsPassedOnAsItCame(t *testing.T) {
	in := New(cure.Curer{Log: &cure.Log{}}, Options{}, nil)
	garbage := relay.Message{0xff}
	for name, handle := range map[string]handler{"Diff": in.diff, "Create": in.create, "Update": in.update} {
		answer, err := handle(t.Context(), garbage, func(relay.Message) (relay.Message, error) { return garbage, nil })
		if err != nil || !bytes.Equal(answer, garbage) {
			t.Errorf("%s: got %v, %v", name, answer, err)
		}

		_, err = handle(t.Context(), nil, func(relay.Message) (relay.Message, error) { return nil, unavailable })
		if status.Code(err) != codes.Unavailable {
			t.Errorf("%s: got the error %v", name, err)
		}
	}
	if entries := in.Log.Entries(); len(entries) > 0 {
		t.Errorf("the log has %v", entries)
	}
}

func TestOtherCallsAreForwarded(t *testing.T) {
	e := newEngine(t, &fakeProvider{live: `{"size":1}`}, nil)
	found, err := e.client.Read(t.Context(), &pulumirpc.ReadRequest{Id: id})
	must(t, err)
	wantProperties(t, found.GetProperties(), e.fake.live)
}
