#pragma once

#include <optional>
#include <string>

#include "Files/Shapes/Shapes.h"
#include "Platform/MacForks.h"

namespace talus {

/// A Shapes file of Marathon 1 or 2. Collections are decoded on demand, since a level uses few of them.
class ShapesFile {
public:
    /// Throws InputError, naming `path`, if the forks are not a Shapes file.
    ShapesFile(std::string path, MacForks forks);

    bool is_marathon_1() const { return marathon_1_; }
    bool has_collection(int number) const { return find_collection(number).has_value(); }
    /// Empty if the file lacks the collection. Throws InputError if the collection is damaged.
    std::optional<Collection> collection(int number) const;
    /// Like `collection`, but faster, since it leaves every bitmap empty.
    std::optional<Collection> without_bitmaps(int number) const;
    /// Empty if absent. Subtracts its size from `pixels_left`, and throws InputError if it is larger or damaged.
    Bitmap bitmap(int number, Index index, std::int64_t& pixels_left) const;
    /// Decodes only a collection's sequences. Throws InputError if they are damaged.
    std::vector<Sequence> sequences(int number) const;

private:
    std::optional<ByteView> find_collection(int number) const;

    std::string path_;
    MacForks forks_;
    bool marathon_1_ = false;
};

}  // namespace talus
