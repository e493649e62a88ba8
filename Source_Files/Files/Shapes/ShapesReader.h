#pragma once

#include <optional>
#include <string>

#include "Files/Shapes/Shapes.h"
#include "Platform/MacForks.h"

namespace talus {

/// A Shapes file of either game. Collections are decoded on request, since a level uses few of them.
class ShapesFile {
public:
    /// Throws InputError, naming `path`, if the forks are not a Shapes file.
    ShapesFile(std::string path, MacForks forks);

    bool is_marathon_1() const { return marathon_1_; }
    /// Nothing if the file has no such collection. Throws InputError if it is damaged.
    std::optional<Collection> collection(int number) const;
    /// The same with every bitmap left empty, which is quick.
    std::optional<Collection> without_bitmaps(int number) const;
    /// Empty if there is none. Takes its size from `pixels_left`. Throws InputError if it is damaged or larger.
    Bitmap bitmap(int number, Index index, std::int64_t& pixels_left) const;
    /// A collection's sequences alone, which is quick. Throws InputError if they are damaged.
    std::vector<Sequence> sequences(int number) const;

private:
    std::optional<ByteView> find_collection(int number) const;

    std::string path_;
    MacForks forks_;
    bool marathon_1_ = false;
};

}  // namespace talus
