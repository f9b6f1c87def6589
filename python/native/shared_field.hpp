#pragma once

#include <memory>
#include <mutex>
#include <shared_mutex>
#include <utility>

#include "gridwalk/field.hpp"

namespace gridwalk::python {

/// A field that one thread may update while another reads it. Whoever holds `lock` never waits for the GIL.
struct SharedField {
  explicit SharedField(Field made) : field(std::move(made)) {}

  Field field;
  mutable std::shared_mutex lock;
};

using FieldHandle = std::shared_ptr<SharedField>;

}  // namespace gridwalk::python
