// talus-art: paints the textures of recipes and the sprites of sheets into a Shapes file.
#include "Core/Text.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"
#include "art/Generate.h"
#include "art/StrokeFont.h"
#include "art/sprites/SheetReader.h"
#include "common/GeneratorMain.h"

namespace talus::art {
namespace {

constexpr std::string_view usage =
    "usage: talus-art RECIPE... -o SHAPES\n"
    "       talus-art LANDSCAPE --title WORDS -o IMAGES\n"
    "Paints the textures that the recipes describe, and writes them as a Marathon 2 Shapes file.\n"
    "A recipe whose name ends in .sprites is a sprite sheet.\n"
    "With --title, paints Aleph One's main menu over a landscape, and writes it as an Images file.\n";

/// An included sheet is an input that the command line does not name, so it is recognised by its keyword.
void refuse_to_overwrite_sheet(const std::string& output) {
    if (is_file(output) && lower_case(editable_text(read_file(output))).find("talus-sprites") != std::string::npos)
        throw InputError({output}, "the output would overwrite this sprite sheet", "Give the output another name.");
}

void write_shapes(const Paths& recipe_paths, const std::string& output) {
    std::vector<Recipe> recipes;
    std::vector<sprites::Sheet> sheets;
    for (const std::string& path : recipe_paths) {
        if (lower_case(path).ends_with(".sprites")) {
            sheets.push_back(sprites::read_sheet(path));
        } else {
            recipes.push_back(read_recipe(path));
        }
    }
    const Bytes shapes = encode_shapes(generate_collections(recipes, sheets));
    write_files({{output, shapes}});
}

void run(const Paths& recipe_paths, const std::string& output, const std::optional<std::string>& title) {
    if (recipe_paths.empty()) throw UsageError("no recipe is given");
    if (output.empty()) throw UsageError("no output is given");
    check_output_paths({output}, recipe_paths);
    refuse_to_overwrite_sheet(output);
    if (!title) return write_shapes(recipe_paths, output);
    if (recipe_paths.size() > 1) throw UsageError("--title takes one recipe");
    const Bytes images = encode_menu_images(read_recipe(recipe_paths.front()), *title);
    write_files({{output, images}});
}

}  // namespace
}  // namespace talus::art

int main(int argc, char** argv) {
    using namespace talus;
    std::string output;
    std::optional<std::string> title;
    const auto set_output = [&](const auto& path) {
        if (!path || !output.empty()) throw UsageError("give -o once, followed by a path");
        output = *path;
    };
    const auto set_title = [&](const auto& words) {
        if (!words || !art::can_draw_text(*words))
            throw UsageError("follow --title with words of the letters A to Z");
        title = words;
    };
    return generator_main("talus-art", art::usage, {argv, argv + argc},
                          {{"-o", set_output}, {"--title", set_title}},
                          [&](const Paths& recipes) { art::run(recipes, output, title); });
}
