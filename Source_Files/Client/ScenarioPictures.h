// A scenario's terminal pictures, chapter screens and end screens.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "Core/Image.h"
#include "Files/Wad/Wad.h"
#include "Platform/MacForks.h"

namespace talus {

class Scenario;
struct Level;
struct TerminalState;

/// Files are read on first use. Nothing throws: a damaged picture counts as missing, with a warning on standard
/// error.
class ScenarioPictures {
public:
    explicit ScenarioPictures(std::shared_ptr<const Scenario> scenario) : scenario_(std::move(scenario)) {}

    /// The picture shown before a level.
    std::optional<Image> chapter_screen(int level);
    /// The pictures shown after the last level.
    std::vector<Image> end_screens();
    /// The picture on the page being read, or null. Repeated calls return the same pointer.
    std::shared_ptr<const Image> terminal_picture(const Level& level, const TerminalState& reading);

private:
    struct File {
        MacForks forks;
        /// Empty if the data fork is not a wad.
        Wad wad;
    };

    /// Searches the map, the Images file, the Marathon 1 application and the Shapes file, highest colour depth
    /// first.
    std::optional<Image> find(int id);
    std::optional<Image> find_in_file(const std::optional<std::string>& path, int id);
    const File& open(const std::string& path);
    std::optional<Image> marathon_1_logo();

    std::shared_ptr<const Scenario> scenario_;
    std::map<std::string, File> opened_;
    /// Cached by picture ID. Marathon 1's logo has no ID.
    std::map<std::optional<int>, std::shared_ptr<const Image>> terminal_pictures_;
};

}  // namespace talus
