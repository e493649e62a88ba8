// talus-art: paints the textures of recipes and the sprites of sheets into a Shapes file.
#include <fmt/core.h>

#include <cstdio>
#include <optional>

#include "Core/Program.h"
#include "Core/Text.h"
#include "Files/Shapes/ShapesWriter.h"
#include "Platform/Disk.h"
#include "Platform/Encoding.h"
#include "Platform/SafeWrite.h"
#include "art/Generate.h"
#include "art/MenuImages.h"
#include "art/image/StrokeFont.h"
#include "art/sprites/SheetReader.h"

namespace talus::art {
namespace {

constexpr std::string_view usage =
    "usage: talus-art RECIPE... -o SHAPES\n"
    "       talus-art LANDSCAPE --title WORDS -o IMAGES\n"
    "Paints the textures that the recipes describe, and writes them as a Marathon 2 Shapes file.\n"
    "A recipe whose name ends in .sprites is a sprite sheet.\n"
    "With --title, paints Aleph One's main menu over a landscape, and writes it as an Images file.\n";

int refuse_usage(std::string_view problem) {
    fmt::print(stderr, "talus-art: {}\n{}", problem, usage);
    return exit_bad_usage;
}

/// Sheets include other sheets, which the command line does not name. Each has this keyword in its first statement.
void refuse_to_overwrite_sheet(const std::string& output) {
    if (is_file(output) && lower_case(editable_text(read_file(output))).find("talus-sprites") != std::string::npos)
        throw InputError({output}, "the output would overwrite this sprite sheet", "Give the output another name.");
}

void write_shapes(const std::vector<std::string>& recipe_paths, const std::string& output) {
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

int run(const std::vector<std::string>& arguments) {
    std::vector<std::string> recipe_paths;
    std::string output;
    std::optional<std::string> title;
    for (std::size_t n = 0; n < arguments.size(); ++n) {
        const std::string& argument = arguments[n];
        if (argument == "-h" || argument == "--help") {
            print_result(usage);
            return exit_done;
        }
        if (argument == "-o") {
            ++n;
            if (n == arguments.size() || !output.empty()) return refuse_usage("give -o once, followed by a path");
            output = arguments[n];
        } else if (argument == "--title") {
            ++n;
            if (n == arguments.size() || !can_letter(arguments[n]))
                return refuse_usage("follow --title with words of the letters A to Z");
            title = arguments[n];
        } else if (argument.starts_with('-')) {
            return refuse_usage(fmt::format("there is no option {}", excerpt(argument)));
        } else {
            recipe_paths.push_back(argument);
        }
    }
    if (recipe_paths.empty()) return refuse_usage("no recipe is given");
    if (output.empty()) return refuse_usage("no output is given");
    check_output_paths({output}, recipe_paths);
    refuse_to_overwrite_sheet(output);
    if (!title) {
        write_shapes(recipe_paths, output);
        return exit_done;
    }
    if (recipe_paths.size() > 1) return refuse_usage("--title takes one recipe");
    const Bytes images = encode_screens(read_recipe(recipe_paths.front()), *title);
    write_files({{output, images}});
    return exit_done;
}

}  // namespace
}  // namespace talus::art

int main(int count, char** arguments) {
    return talus::run_program("talus-art", [&](talus::Warnings&) {
        return talus::art::run({arguments + 1, arguments + count});
    });
}
