{ Says which index is out of range, just before the range check stops the program without saying so. }
unit gz_indices;

interface

function gz_index(index, first, last: int64): int64;

implementation

function gz_index(index, first, last: int64): int64;
begin
  if (index < first) or (index > last) then
  begin
    writeln(stderr, 'stray index ', index, ' from ', first, ' to ', last);
    flush(stderr);
  end;
  gz_index := index;
end;

end.
