#include "Sound/SoundLibrary.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace talus {
namespace {

/// The bundled sound for a Marathon 1 resource ID. Any other number maps to itself.
Index fallback_for(Index number) {
    // Doors and lifts, panels and menus, the player, weapons and shots, and then monsters.
    constexpr std::array<std::pair<Index, Index>, 54> fallbacks{
        {{1000, 24},   {1010, 25},   {1020, 26}, {2240, 28},  {2250, 27},  {2260, 191}, {2270, 192}, {2280, 190},
         {20030, 187}, {20040, 188}, {1250, 13}, {1280, 12},  {2230, 141}, {2232, 143}, {2290, 9},   {2295, 10},
         {20070, 195}, {20080, 194}, {20090, 9}, {20140, 15}, {20180, 11}, {2000, 18},  {2330, 16},  {1160, 19},
         {1170, 20},   {1220, 5},    {2010, 1},  {2020, 2},   {2310, 3},   {20200, 7},  {1030, 35},  {1040, 36},
         {1180, 23},   {1260, 38},   {1310, 37}, {2030, 158}, {2050, 47},  {2100, 48},  {2170, 41},  {2210, 44},
         {1290, 46},   {1350, 62},   {2090, 40}, {2190, 58},  {2200, 43},  {4040, 156}, {1070, 150}, {1410, 81},
         {1415, 82},   {1430, 78},   {2040, 53}, {2320, 182}, {3000, 157}, {3020, 55}}};
    const auto found = std::ranges::find(fallbacks, number, &std::pair<Index, Index>::first);
    return found != fallbacks.end() ? found->second : number;
}

}  // namespace

SoundLibrary::SoundLibrary(std::shared_ptr<const SoundsFile> own, std::shared_ptr<const SoundsFile> bundled,
                           Warnings& warnings)
    : own_(std::move(own)), bundled_(std::move(bundled)), warnings_(&warnings), found_{{none, {}}} {}

void SoundLibrary::patch(const Sounds& sounds) {
    for (const auto& [number, sound] : sounds) found_[number] = sound;
}

void SoundLibrary::replace(Index number, int permutation, SoundSample sample) {
    find(number);
    std::vector<std::shared_ptr<const SoundSample>>& permutations = found_[number].permutations;
    (is_index_of(permutation, permutations) ? permutations[permutation] : permutations.emplace_back()) =
        std::make_shared<const SoundSample>(std::move(sample));
}

const SoundDefinition& SoundLibrary::find(Index number) {
    const auto [found, is_new] = found_.try_emplace(number);
    if (!is_new) return found->second;
    for (const auto& [file, id] : {std::pair(own_.get(), number), {bundled_.get(), fallback_for(number)}}) {
        try {
            if (auto sound = file != nullptr ? file->sound(id) : std::nullopt)
                return found->second = std::move(*sound);
        } catch (const FormatError& error) {
            warnings_->add({file->path()}, fmt::format("sound {} is left out: {}", id, error.what()));
        }
    }
    return found->second;
}

}  // namespace talus
