fn main() {
    // `include_dir!` does not notice a new lesson by itself.
    println!("cargo::rerun-if-changed=lessons");
}
