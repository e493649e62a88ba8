// The small, valid inputs that the fuzzer starts from. Most come from one level, seeds/yard.plan.
#pragma once

#include <string>
#include <vector>

#include "Game/State/GameState.h"
#include "Platform/Bytes.h"
#include "Support/ZipBuilder.h"

namespace talus::fuzz {

struct BuiltPlan {
    Bytes map;
    std::string slopes;
};

/// Compiles a plan as `talus-map build` does. Throws InputError.
BuiltPlan build_plan(ByteView text);

const BuiltPlan& yard();
/// A Shapes file with the same few sequences in every collection, so that no game needs the bundled ones.
const Bytes& plain_shapes();
/// The yard's files, in a folder that lasts as long as the program.
const std::string& yard_folder();
/// The yard's game after two seconds of fighting.
const GameState& yard_game();
/// The path of a save of `yard_game`.
const std::string& yard_save();

struct PluginListing {
    /// A loose plugin's Plugin.xml.
    std::string manifest;
    test::Files zipped;
};

/// The text starts with the manifest. Then each line `== NAME` starts a file of an archive.
PluginListing read_listing(std::string_view text);

std::vector<Bytes> wad_seeds();
std::vector<Bytes> map_seeds();
std::vector<Bytes> shapes_seeds();
std::vector<Bytes> sounds_seeds();
std::vector<Bytes> physics_seeds();
std::vector<Bytes> terminals_seeds();
std::vector<Bytes> slopes_seeds();
/// A plugin listing, which the target packs with correct checksums; and the same files as a raw zip archive.
std::vector<Bytes> plugins_seeds();
std::vector<Bytes> plans_seeds();
/// The JSON of a saved game of version 1, up to but without its closing brace.
std::vector<Bytes> saves_seeds();
/// Each seed is the name of a file in a saved game's archive, a newline, and that file's contents.
std::vector<Bytes> archives_seeds();
/// A film's inputs.
std::vector<Bytes> films_seeds();

}  // namespace talus::fuzz
