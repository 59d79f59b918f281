var n,m,x,y:integer;g:array[0..20,0..20]of double;seen:array[0..20]of set of 0..20;
function go(a,b:integer):double;
  function shut:boolean;begin shut:=(sqr(a-x)+sqr(b-y)=5)or(a=x)and(b=y)end;
begin
  if(a<0)or(b<0)or shut then exit(0);
  if a or b=0 then exit(1);
  if not(b in seen[a])then begin include(seen[a],b);g[a,b]:=go(pred(a),b)+go(a,pred(b))end;
  go:=g[a,b]
end;
begin read(n,m,x,y);writeln(go(n,m):0:0);halt end.
