// talus-sound: synthesises the sounds that recipes describe into a Sounds file, or into a WAV file to listen to.
#include <fmt/core.h>

#include "Core/Text.h"
#include "Files/Sounds/SoundsWriter.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"
#include "common/GeneratorMain.h"
#include "sound/Generate.h"
#include "sound/MusicRenderer.h"

namespace talus::synth {
namespace {

constexpr std::string_view usage =
    "usage: talus-sound RECIPES... -o OUTPUT [--listen NUMBER]\n"
    "       talus-sound SCORE.score -o OUTPUT\n"
    "Synthesises the sounds that the recipes describe, and writes them as a Marathon 2 Sounds file.\n"
    "With --listen, writes the variants of that one sound as a WAV file instead.\n"
    "A score is played into an Ogg Vorbis file.\n";

struct Request {
    std::vector<std::string> recipe_paths;
    std::string output;
    std::optional<std::int64_t> listen;
};

Bytes wave_of(const Sounds& sounds, const Request& request, std::int64_t number) {
    for (const auto& [its_number, sound] : sounds) {
        if (its_number != number) continue;
        SoundSample all{1, sample_rate};
        for (const auto& variant : sound.permutations)
            all.values.insert(all.values.end(), variant->values.begin(), variant->values.end());
        return encode_wave(all);
    }
    throw InputError({request.recipe_paths.front()}, fmt::format("no recipe is for sound {}", number),
                     "Give --listen the number on a sound line.");
}

void write_sounds(const Request& request) {
    std::vector<Recipe> recipes;
    for (const std::string& path : request.recipe_paths) {
        for (Recipe& recipe : parse_recipes(path, decode_text(read_file(path))))
            recipes.push_back(std::move(recipe));
    }
    const Sounds sounds = generate_sounds(recipes);
    const Bytes contents = request.listen ? wave_of(sounds, request, *request.listen) : encode_sounds(sounds);
    write_files({{request.output, contents}});
}

void run(const Request& request) {
    if (request.recipe_paths.empty() || request.output.empty())
        throw UsageError("give recipes, and -o with a path");
    check_output_paths({request.output}, request.recipe_paths);
    const std::string& first = request.recipe_paths.front();
    if (!lower_case(first).ends_with(".score")) return write_sounds(request);
    if (request.recipe_paths.size() > 1 || request.listen) throw UsageError("give a score by itself");
    const Bytes music = encode_ogg(render_score(parse_score(first, decode_text(read_file(first)))));
    write_files({{request.output, music}});
}

}  // namespace
}  // namespace talus::synth

int main(int argc, char** argv) {
    using namespace talus;
    synth::Request request;
    const auto set_output = [&](const auto& path) { request.output = path.value_or(""); };
    const auto set_listen = [&](const auto& number) {
        request.listen = parse_integer(number.value_or(""));
        if (!request.listen) throw UsageError("--listen takes the number of a sound");
    };
    return generator_main("talus-sound", synth::usage, {argv, argv + argc},
                          {{"-o", set_output}, {"--listen", set_listen}}, [&](const Paths& recipes) {
                              request.recipe_paths = recipes;
                              synth::run(request);
                          });
}
