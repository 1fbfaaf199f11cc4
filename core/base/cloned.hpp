#pragma once

#include <memory>
#include <utility>

namespace headoff {

// The root of a family of classes that Cloned can hold.
template <class Base>
class Polymorphic {
 public:
  using Root = Base;
  virtual ~Polymorphic() = default;
  virtual std::unique_ptr<Base> clone() const = 0;
  // Tells classes apart, where run-time type information would add to every embed.
  virtual const void* classIdentity() const = 0;

 private:
  friend Base;
  Polymorphic() = default;
};

// Owns a polymorphic object and copies it with its owner, so that a whole run can be checkpointed.
template <class Base>
class Cloned {
 public:
  Cloned() = default;
  template <class Derived>
  Cloned(std::unique_ptr<Derived> object) : object_(std::move(object)) {}
  Cloned(const Cloned& other) : object_(other.object_ ? other.object_->clone() : nullptr) {}
  Cloned(Cloned&&) noexcept = default;
  Cloned& operator=(Cloned other) noexcept {
    object_.swap(other.object_);
    return *this;
  }
  ~Cloned() = default;

  explicit operator bool() const { return object_ != nullptr; }
  Base* get() const { return object_.get(); }
  Base* operator->() const { return object_.get(); }
  Base& operator*() const { return *object_; }

  // Null unless the object is of just this class.
  template <class Derived>
  Derived* as() const {
    return object_ && object_->classIdentity() == &Derived::identity ? static_cast<Derived*>(get()) : nullptr;
  }

 private:
  std::unique_ptr<Base> object_;
};

// `class Patrol : public Cloneable<Patrol, Behaviour>` implements Behaviour::clone by copying.
template <class Derived, class Base>
class Cloneable : public Base {
 public:
  using Base::Base;
  // Not const, or a linker might fold the identities of all classes into one.
  static inline char identity = 0;

  const void* classIdentity() const override { return &identity; }
  std::unique_ptr<typename Base::Root> clone() const override {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }
};

}  // namespace headoff
