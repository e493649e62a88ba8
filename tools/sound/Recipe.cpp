#include "sound/Recipe.h"

#include <fmt/core.h>

#include "Core/Statement.h"
#include "Core/Text.h"
#include "sound/Oscillators.h"

namespace talus::synth {
namespace {

constexpr double max_seconds = 10;
constexpr double max_hz = 10000;
constexpr int max_number = 1023;

std::vector<double> take_list(Statement& line, std::string_view name, double least, double most) {
    std::vector<double> numbers;
    const std::string text = line.take_setting(name).value_or("");
    for (const std::string_view number : split(text, ",")) numbers.push_back(line.to_number(number, least, most));
    return numbers;
}

Curve take_curve(Statement& line, std::string_view name, double least, double most) {
    return {take_list(line, name, least, most)};
}

Curve take_needed_curve(Statement& line, std::string_view name, double least, double most) {
    Curve curve = take_curve(line, name, least, most);
    if (!curve.is_set())
        line.fail(fmt::format("{} has no {}", line.keyword(), name), fmt::format("Add {}=.", name));
    return curve;
}

Lfo take_lfo(Statement& line, std::string_view name) {
    const std::vector<double> numbers = take_list(line, name, 0, max_hz);
    if (numbers.empty()) return {};
    if (numbers.size() != 2 || numbers[1] > 1)
        line.fail(fmt::format("{} is not a rate and a depth", name), fmt::format("Write it like {}=6,0.5.", name));
    return {numbers[0], numbers[1]};
}

void read_source(Statement& line, Layer& layer) {
    using enum SourceKind;
    const SourceKind source = layer.source;
    if (source == use) {
        layer.word = lower_case(line.next_value("the name of a sound or a part"));
        layer.speed = line.take_number("speed", 0.25, 4, 1);
    }
    if (source == voice) {
        layer.word = lower_case(line.next_value("what to say"));
        if (layer.word.empty() || !can_say(layer.word))
            line.fail(fmt::format("\"{}\" cannot be said", excerpt(layer.word)),
                      "Use the letters a to z, and - for a pause.");
        layer.size = line.take_number("size", 0.4, 4, 1);
        layer.rough = line.take_number("rough", 0, 1, 0);
    }
    if (source == crackle || source == bubbles) layer.count = take_needed_curve(line, "count", 0.1, 2000);
    if (source != noise && source != crackle && source != use) layer.hz = take_needed_curve(line, "hz", 5, max_hz);
    if (source == sine || source == saw || source == square || source == voice)
        layer.vibrato = take_lfo(line, "vibrato");
    if (source == sine) {
        layer.fm = line.take_number("fm", 0.01, 50, 1);
        layer.depth = take_curve(line, "depth", 0.001, 50);
    }
}

Layer read_layer(Statement& line, SourceKind source, const Recipe& recipe) {
    Layer layer{line.place(), source};
    read_source(line, layer);
    layer.low = take_curve(line, "low", 20, max_hz);
    layer.band = take_curve(line, "band", 20, max_hz);
    layer.high = take_curve(line, "high", 20, max_hz);
    layer.q = line.take_number("q", 0.3, 100, layer.q);
    layer.drive = line.take_number("drive", 0, 50, 0);
    layer.tremolo = take_lfo(line, "tremolo");
    layer.wander = take_lfo(line, "wander");

    layer.attack = line.take_number("attack", 0, max_seconds, source == SourceKind::use ? 0 : 0.0005);
    layer.decay = line.take_number("decay", 0.002, max_seconds, 0);
    layer.release = line.take_number("release", 0, max_seconds, 0.01);
    layer.time = line.take_number("time", 0.002, max_seconds);
    if (!layer.time && layer.decay > 0) layer.time = layer.attack + 1.25 * layer.decay;
    if (!layer.time && !recipe.loop && source != SourceKind::use)
        line.fail("the layer has no end", "Give it time= or decay=.");
    layer.decibels = line.take_number("gain", -60, 20, 0);
    layer.starts = take_list(line, "at", 0, max_seconds);
    if (layer.starts.empty()) layer.starts = {0};
    return layer;
}

void read_behaviour(Statement& line, Recipe& recipe) {
    constexpr std::string_view reaches[] = {"quiet", "normal", "loud"};
    SoundDefinition& sound = recipe.behaviour;
    sound.loudness = static_cast<Loudness>(line.take_choice("class", reaches, "normal"));
    if (!line.take_boolean("restarts", true)) sound.flags |= SoundDefinition::is_not_restarted;
    if (line.take_boolean("overlaps")) sound.flags |= SoundDefinition::overlaps_itself;
    if (recipe.loop) sound.flags |= SoundDefinition::is_ambient;
    const double spread = line.take_number("detune", 0, 0.5, 0);
    sound.lowest_pitch = to_fixed(1 - spread);
    sound.highest_pitch = to_fixed(1 + spread);
    recipe.permutations = line.take_integer("variants", 1, max_permutations, 1);
    recipe.decibels = line.take_number("level", -60, -6, -18);
}

Recipe read_heading(Statement& line, bool is_part) {
    Recipe recipe{line.place()};
    if (!is_part) recipe.number = line.next_integer("a number", 0, max_number);
    recipe.name = lower_case(line.next_value("a name"));
    recipe.reverb_gain = line.take_number("room", 0, 4, 0);
    recipe.reverb_seconds = line.take_number("echo", 0.05, 4, 0.5);
    if (is_part) return recipe;
    recipe.loop = line.take_number("loop", 0.1, max_seconds);
    read_behaviour(line, recipe);
    return recipe;
}

}  // namespace

std::vector<Recipe> parse_recipes(const std::string& path, std::string_view text) {
    // The layer keywords are in the order of `SourceKind`.
    constexpr std::string_view keywords[] = {"noise", "crackle", "bubbles", "sine", "saw",  "square",
                                             "metal", "voice",   "use",     "part", "sound"};
    constexpr int part = 9;
    std::vector<Recipe> recipes;
    Lexer lexer(path, text);
    std::optional<Statement> line = next_statement(lexer);
    if (!line || line->keyword() != "talus-sound")
        lexer.fail("this is not a file of sound recipes", "Start it with the line: talus-sound 1");
    if (line->next_value("a version") != "1")
        line->fail("this version is unknown", "This program reads version 1.");
    line->finish();
    while ((line = next_statement(lexer))) {
        if (const int keyword = line->to_choice(line->keyword(), keywords); keyword >= part) {
            recipes.push_back(read_heading(*line, keyword == part));
        } else if (recipes.empty()) {
            line->fail("the layer belongs to nothing", "Put a sound or a part line above it.");
        } else {
            recipes.back().layers.push_back(read_layer(*line, static_cast<SourceKind>(keyword), recipes.back()));
        }
        line->finish();
    }
    for (const Recipe& recipe : recipes) {
        if (recipe.layers.empty())
            throw InputError(recipe.place, "there is nothing in it", "Add a layer below it.");
    }
    return recipes;
}

}  // namespace talus::synth
