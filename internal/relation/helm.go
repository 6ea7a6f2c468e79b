package relation

import (
	"strconv"
	"strings"

	"github.com/trueplan/trueplan/internal/value"
)

// HelmSetting is one value given as by Helm's --set.
type HelmSetting struct {
	Name, Value string
	// AsText is set for --set-string.
	AsText bool
}

var (
	// settingName is keys joined by dots, in which `\.` is a dot within a key.
	settingName = lazyPattern(`^([\w/-]|\\\.)+(\.([\w/-]|\\\.)+)*$`)
	settingKey  = lazyPattern(`([\w/-]|\\\.)+`)
)

// HelmValues returns the values that Helm makes of values files and settings.
// It answers false for a file that TrustedYAML refuses, and for a setting with
// an index, a list, an escape in its value, or null.
func HelmValues(files []string, settings []HelmSetting) (value.Value, bool) {
	layers := make([]value.Value, 0, len(files)+len(settings))
	for _, file := range files {
		layer, ok := readTrustedYAML(file)
		if !ok || (layer.Kind() != value.Object && !layer.IsUnset()) {
			return value.Value{}, false
		}
		if !layer.IsUnset() {
			layers = append(layers, layer)
		}
	}
	for _, setting := range settings {
		layer, ok := setting.asLayer()
		if !ok {
			return value.Value{}, false
		}
		layers = append(layers, layer)
	}
	return mergeMaps(layers), true
}

// asLayer returns the values file that says what the setting does.
func (s HelmSetting) asLayer() (value.Value, bool) {
	const deepest = 30 // as in Helm
	keys := settingKey().FindAllString(s.Name, -1)
	hasSyntax := strings.ContainsAny(s.Value, `,\`) || strings.HasPrefix(s.Value, "{")
	if !settingName().MatchString(s.Name) || len(keys) > deepest || hasSyntax || strings.EqualFold(s.Value, "null") {
		return value.Value{}, false
	}
	layer := s.typedValue()
	for i := len(keys) - 1; i >= 0; i-- {
		layer = value.NewObject(value.Field{Key: strings.ReplaceAll(keys[i], `\.`, "."), Value: layer})
	}
	return layer, true
}

// typedValue reads the value as Helm does: as a boolean, a whole number or text.
func (s HelmSetting) typedValue() value.Value {
	number, err := strconv.ParseInt(s.Value, 10, 64)
	hasLeadingZero := s.Value != "0" && strings.HasPrefix(s.Value, "0")

	switch {
	case s.AsText:
		return value.NewString(s.Value)
	case strings.EqualFold(s.Value, "true"):
		return value.NewBool(true)
	case strings.EqualFold(s.Value, "false"):
		return value.NewBool(false)
	case err == nil && !hasLeadingZero:
		return value.NewNumber(strconv.FormatInt(number, 10))
	}
	return value.NewString(s.Value)
}

// mergeMaps merges objects key by key. Any other value replaces all before it.
func mergeMaps(layers []value.Value) value.Value {
	byKey := map[string][]value.Value{}
	for i, layer := range layers {
		if layer.Kind() != value.Object && i == len(layers)-1 {
			return layer
		}
		if layer.Kind() != value.Object {
			clear(byKey)
		}
		for key, field := range layer.Fields() {
			byKey[key] = append(byKey[key], field)
		}
	}
	fields := make([]value.Field, 0, len(byKey))
	for key, given := range byKey {
		fields = append(fields, value.Field{Key: key, Value: mergeMaps(given)})
	}
	return value.NewObject(fields...)
}

// SameHelmValues compares values as a release stores them, with each number a float64.
func SameHelmValues(a, b value.Value) bool { return value.Equal(asFloats(a), asFloats(b)) }

func asFloats(v value.Value) value.Value {
	if v.Kind() != value.Number {
		return v.Map(func(_ value.Step, item value.Value) value.Value { return asFloats(item) })
	}
	number, err := strconv.ParseFloat(v.Text(), 64)
	if err != nil {
		return v
	}
	return value.NewNumber(strconv.FormatFloat(number, 'g', -1, 64))
}
