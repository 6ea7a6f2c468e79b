package cdk

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/trueplan/trueplan/internal/deploy"
	"github.com/trueplan/trueplan/internal/value"
)

// option returns what the command line says, or else the CDK_ variable of that name.
func (s *session) option(name string) string {
	if given := s.values(name); len(given) > 0 {
		return given[len(given)-1]
	}
	return s.Command.Env.Get("CDK_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
}

// isOn reports whether a switch is set, and not to false.
func (s *session) isOn(name string) bool { return s.option(name) != "" && s.option(name) != "false" }

// setting returns an option that may also stand under a key in cdk.json or ~/.cdk.json.
func (s *session) setting(name, key string) string {
	if given := s.option(name); given != "" {
		return given
	}
	if kept := configured(key); kept.IsScalar() {
		return kept.Text()
	}
	return ""
}

// configured returns what cdk.json, or else ~/.cdk.json, has under a key.
func configured(key string) value.Value { return configuredIn(key, ".") }

// configuredIn is configured for the first of some folders whose cdk.json has the key.
func configuredIn(key string, folders ...string) value.Value {
	var paths []string
	for _, folder := range folders {
		paths = append(paths, filepath.Join(folder, "cdk.json"))
	}
	home, _ := os.UserHomeDir()
	for _, path := range append(paths, filepath.Join(home, ".cdk.json")) {
		// The CDK itself complains of a file that is damaged.
		if settings, _ := readJSON(path); !settings.Get(key).IsUnset() {
			return settings.Get(key)
		}
	}
	return value.Value{}
}

// clearsTags reports whether nothing gives the stack a tag. The CDK then removes those that it has.
func (s *session) clearsTags(st stack) bool {
	return s.option("tags") == "" && configured("tags").Len() == 0 && st.property("tags").Len() == 0
}

// givenTags returns those that --tags or cdk.json give every stack in place of its own, or nil.
func (s *session) givenTags() map[string]string {
	words := s.values("tags")
	if len(words) == 0 && s.option("tags") != "" {
		words = []string{s.option("tags")}
	}
	tags := map[string]string{}
	for _, word := range words {
		if key, text, isPair := strings.Cut(word, "="); isPair {
			tags[key] = text
		}
	}
	if len(tags) == 0 {
		for _, tag := range configured("tags").Items() {
			tags[tag.Get("Key").Text()] = tag.Get("Value").Text()
		}
	}
	if len(tags) == 0 {
		return nil
	}
	return tags
}

// readJSON quotes nothing of a damaged file, which may hold secrets.
func readJSON(path string) (value.Value, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return value.Value{}, err
	}
	document, err := value.ParseJSON(bytes.TrimPrefix(text, []byte("\xef\xbb\xbf")))
	if err != nil {
		return value.Value{}, fmt.Errorf("%s is not valid JSON", path)
	}
	return document, nil
}

// access reaches AWS as the CDK will.
func (s *session) access() (access deploy.Access, err error) {
	access = deploy.Access{
		Profile:        s.setting("profile", "profile"),
		Region:         cmp.Or(s.setting("region", "region"), regionInVariables(s.Command.Env.Get)),
		FallbackRegion: fallbackRegion,
		Ask:            s.Ask,
	}
	if proxy := s.setting("proxy", "proxy"); proxy != "" {
		if access.Proxy, err = url.Parse(proxy); err != nil {
			return access, errors.New("--proxy is not a URL; write it as http://HOST:PORT")
		}
	}
	if path := s.setting("ca-bundle-path", "caBundlePath"); path != "" {
		access.Certificates, err = os.ReadFile(path)
	}
	return access, err
}

// overrides returns what --parameters gives to a stack, or under --no-previous-parameters else the default.
func (s *session) overrides(st stack) (map[string]string, error) {
	given := map[string]string{}
	if s.option("previous-parameters") == "false" {
		for _, p := range st.Template.Parameters() {
			if p.HasDefault {
				given[p.Name] = p.Default
			}
		}
	}
	for _, word := range s.values("parameters") {
		key, text, _ := strings.Cut(word, "=")
		if owner, name, isScoped := strings.Cut(key, ":"); isScoped {
			if owner != st.StackName() {
				continue
			}
			key = name
		}
		if err := deploy.CheckUnmasked(key, text); err != nil {
			return nil, fmt.Errorf("--parameters: %w", err)
		}
		given[key] = text
	}
	return given, nil
}

// whyUnproxied says why trueplan cannot wrap this command, or returns "".
func (s *session) whyUnproxied() string {
	method := s.option("method")
	watches := s.command == "watch" || s.isOn("watch")
	skipsChangeSet := method == "direct" || s.isOn("hotswap") || s.isOn("hotswap-fallback")
	isKnownMethod := method == "change-set" || method == "prepare-change-set"
	isBadMethod := method != "" && (!isKnownMethod || s.option("execute") != "")
	_, migrationErr := os.Stat("migrate.json")

	switch {
	case s.unknown != "":
		return "trueplan does not know the CDK's option " + s.unknown + "."
	case watches || skipsChangeSet:
		return "this way to deploy makes no change set, so an edit may be dropped unseen."
	case method == "execute-change-set":
		return "the change set was prepared before. Prepare it under `trueplan run` too."
	case s.command == "deploy" && isBadMethod:
		return "the CDK will refuse this --method."
	case s.option("template") != "":
		return "--template compares with a file. `trueplan explain --deployed` explains that."
	case migrationErr == nil:
		return "migrate.json asks for an import, which is left to the CDK."
	}
	return ""
}
